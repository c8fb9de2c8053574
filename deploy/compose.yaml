# A public server with HTTPS. In this folder: DOMAIN=uno.example.com docker compose up --detach --build

name: partyuno

services:
  partyuno:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    # It has no published port, so every request has passed Caddy, whose word on the guest's address is good.
    environment:
      PARTYUNO_PROXIES: "1"
      PARTYUNO_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to this server's name, such as uno.example.com}
    volumes:
      - parties:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - partyuno
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  parties:
  certificates:
