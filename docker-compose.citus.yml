# docker compose -f docker-compose.citus.yml up --build
# A coordinator and two workers, to try Citus on one machine. All state is under ./data/citus: see docs/citus.md.
name: baule-citus

x-node: &node
  image: citusdata/citus:13.2.0
  restart: unless-stopped
  command: [postgres, -c, wal_level=logical, -c, citus.recover_2pc_interval=2s]
  environment:
    POSTGRES_DB: ${DB_NAME:-cardgame}
    POSTGRES_USER: ${DB_USER:-cardgame}
    POSTGRES_PASSWORD: ${DB_PASSWORD:-cardgame}
    # With this the nodes sign in to each other.
    PGPASSWORD: ${DB_PASSWORD:-cardgame}
  shm_size: 256m
  stop_grace_period: 1m
  healthcheck:
    # Over TCP, because the server that sets up a new database answers on the socket.
    test: ["CMD-SHELL", 'pg_isready -h 127.0.0.1 -U "$$POSTGRES_USER" -d "$$POSTGRES_DB"']
    interval: 2s
    timeout: 3s
    retries: 5
    start_period: 1m

services:
  # Its db is the coordinator.
  api:
    extends: {file: docker-compose.yml, service: api}
    depends_on:
      distribute: {condition: service_completed_successfully}

  # It runs at each start, and does nothing once the database is distributed.
  distribute:
    extends: {file: docker-compose.yml, service: api}
    command: [distribute, --coordinator, "db:5432", --worker, "worker1:5432", --worker, "worker2:5432"]
    restart: "no"
    ports: !reset []
    healthcheck: {disable: true}
    depends_on:
      worker1: {condition: service_healthy}
      worker2: {condition: service_healthy}

  db:
    <<: *node
    volumes: ["./data/citus/coordinator:/var/lib/postgresql/data"]

  worker1:
    <<: *node
    volumes: ["./data/citus/worker1:/var/lib/postgresql/data"]

  worker2:
    <<: *node
    volumes: ["./data/citus/worker2:/var/lib/postgresql/data"]

  redis:
    image: redis:7
    restart: unless-stopped
    volumes: ["./data/citus/redis:/data"]
