# docker compose up --build
# All state is under ./data, and .env is optional: see docs/docker.md.
services:
  api:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-8000}
      DB_HOST: db
      DB_PORT: "5432"
      DB_NAME: ${DB_NAME:-cardgame}
      DB_USER: ${DB_USER:-cardgame}
      DB_PASSWORD: ${DB_PASSWORD:-cardgame}
      REDIS_URL: redis://redis:6379
      BAULE_SERVER: http://127.0.0.1:${PORT:-8000} # for: docker compose exec api client demo
    ports:
      - 127.0.0.1:${PORT:-8000}:${PORT:-8000}
    depends_on:
      db:
        condition: service_healthy
      redis:
        condition: service_started
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_DB: ${DB_NAME:-cardgame}
      POSTGRES_USER: ${DB_USER:-cardgame}
      POSTGRES_PASSWORD: ${DB_PASSWORD:-cardgame}
    volumes:
      - ./data/postgres:/var/lib/postgresql/data
      - ./data/backups:/backups
    shm_size: 256m
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, because the server that sets up a new database answers on the socket.
      test: ["CMD-SHELL", 'pg_isready -h 127.0.0.1 -U "$$POSTGRES_USER" -d "$$POSTGRES_DB"']
      interval: 2s
      timeout: 3s
      retries: 5
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    volumes:
      - ./data/redis:/data
