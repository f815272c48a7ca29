# Builds the site and publishes it to GitHub Pages: see web/docs/hosting.md.
name: Publish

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
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
      - name: Run the tests that need no browser
        run: go test -short ./...
        env:
          # With CI set, a test whose outside tool is missing would fail instead of skipping.
          CI: ""
      - run: make dist
      - name: Put the single file and the zips beside the site
        run: cp .dist/*.html .dist/*.zip .dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: List the addresses
        env:
          SITE: ${{ steps.pages.outputs.page_url }}
        run: |
          for file in "" dice-and-dollars.html dice-and-dollars-scorm.zip site.zip; do
            echo "- ${SITE%/}/$file"
          done >> "$GITHUB_STEP_SUMMARY"
