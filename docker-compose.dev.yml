# Publishes the database on loopback, for a server run with `go run`: see docs/docker.md.
services:
  db:
    ports:
      - 127.0.0.1:${DB_PORT:-5432}:5432
