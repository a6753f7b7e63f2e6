# Put POSTGRES_PASSWORD=... in a file named .env, then: docker compose up --build
services:
  hearthwild:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    ports:
      - "${HEARTHWILD_PORT:-4000}:4000"
    environment:
      DATABASE_URL: postgres://hearthwild@postgres:5432/hearthwild
      # Beside the URL, so that it needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose one and put it in a file named .env}
      HEARTHWILD_ADMIN_TOKEN:
      HEARTHWILD_GAME:
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hearthwild
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the temporary server of the first start listens only on a socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hearthwild"]
      interval: 2s
      timeout: 5s
      retries: 30

volumes:
  data:
  postgres:
