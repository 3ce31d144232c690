name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, for its packages of the three browsers.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
        env:
          # Firefox will not run as root in a home that belongs to another user.
          HOME: /root
