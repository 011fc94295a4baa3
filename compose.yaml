# Put POSTGRES_PASSWORD (letters and digits) and Parley's settings in .env, then: docker compose up
services:
  parley:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      PORT: 3000
      PARLEY_HOST: 0.0.0.0
      PARLEY_DATA_DIR: /data
      DATABASE_URL: postgresql://parley:${POSTGRES_PASSWORD:?set it in .env}@postgres/parley
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - parley:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: parley
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parley]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql

volumes:
  parley:
  postgres:
