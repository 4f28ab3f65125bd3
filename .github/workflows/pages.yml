name: Pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v5 # the embedding model, and the vectors of unchanged rules
        with:
          path: ~/.cache/awaw-rulebook
          key: vectors-${{ github.sha }}
          restore-keys: vectors-
      - run: make check pdf epub html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
