# From the repository's root: docker build -f deploy/Dockerfile -t shotcaller .
FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry --mount=type=cache,target=/src/target \
    CARGO_PROFILE_RELEASE_STRIP=debuginfo cargo build --release --locked --bin shotcaller \
    && cp target/release/shotcaller /shotcaller

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /shotcaller /usr/local/bin/shotcaller
COPY LICENSE-* /usr/share/doc/shotcaller/
USER 65532:65532
# This is not loopback, so the daemon needs tokens: a config, or SHOTCALLER_ADMIN_TOKEN.
ENV SHOTCALLER_LISTEN=0.0.0.0:7420
EXPOSE 7420
ENTRYPOINT ["/usr/local/bin/shotcaller"]
CMD ["serve"]
