services:
  golf:
    build: .
    env_file: .env
    environment:
      GOLF_METRICS_PORT: "9180"
    volumes:
      - golf:/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9180/health', timeout=4)"]
      interval: 30s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Started only with --profile postgres. See docs/scaling.md.
  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: golf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, golf]
      interval: 5s

volumes:
  golf:
  postgres:
