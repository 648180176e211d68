# Two replicas on PostgreSQL, behind Caddy, which balances them and gets a TLS certificate.
# Set DISCORD_TOKEN, POSTGRES_PASSWORD and DOMAIN (a public name of this machine), then:
#   docker compose -f docs/deploy/compose.yaml up -d --build
# In the Developer Portal, set the Interactions Endpoint URL to https://DOMAIN/interactions.

name: mastermind

services:
  bot:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?}
      MASTERMIND_DB: postgres://mastermind@postgres/mastermind
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
      MASTERMIND_LISTEN: ":8080"
      MASTERMIND_METRICS_LISTEN: ":9090"
    deploy:
      replicas: 2
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    # Replicas never identify, so restarting one with a wrong token risks nothing.
    restart: unless-stopped
    stop_grace_period: 45s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: mastermind
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mastermind]
      interval: 5s
    volumes: [postgres:/var/lib/postgresql/data]
    restart: unless-stopped

  proxy:
    image: caddy:2
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes: [caddy:/data]
    restart: unless-stopped

configs:
  caddy:
    content: |
      ${DOMAIN:?} {
        reverse_proxy /interactions {
          dynamic a bot 8080 {
            refresh 5s
          }
          lb_try_duration 2s
        }
      }

volumes:
  postgres:
  caddy:
