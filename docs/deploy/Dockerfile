# From the repository's root:
#   docker build -f docs/deploy/Dockerfile --build-arg COMMIT=$(git rev-parse HEAD) -t mastermind .
#   docker run -d -e DISCORD_TOKEN -v mastermind:/data --stop-timeout 45 --restart unless-stopped mastermind

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY bot bot
COPY cmd cmd
COPY game game
COPY storage storage
ARG COMMIT
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-X main.commit=$COMMIT" -o /out/mastermind ./cmd/mastermind && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/mastermind /mastermind
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/mastermind"]
CMD ["run"]
