# trainmedic with PostgreSQL. docs/setup.md has the steps.
name: trainmedic

services:
  trainmedic:
    build: .
    image: trainmedic
    env_file:
      - path: trainmedic.env
        required: false
    environment:
      TRAINMEDIC_DATABASE_URL: postgresql://trainmedic@postgres/trainmedic
      # Outside the URL, the password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env, for example to the output of openssl rand -hex 24}
    ports:
      - 127.0.0.1:${TRAINMEDIC_PORT:-8000}:8000
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: trainmedic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env, for example to the output of openssl rand -hex 24}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By address, since the server that first fills the volume listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trainmedic]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  postgres:
