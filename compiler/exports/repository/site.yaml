# Attaches a playable site to each pull request, and publishes main to GitHub Pages.
# For that, choose "GitHub Actions" under Settings, Pages, Source.
# Only the last job can write. It never runs for a pull request, and runs nothing from the repository.
name: Site

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/vlastovka@main
        with:
          paths: sets
          site: ${{ runner.temp }}/site
      - if: github.event_name == 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: ${{ runner.temp }}/site
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  pages:
    if: github.event_name == 'push'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: deployed
        uses: actions/deploy-pages@v5
