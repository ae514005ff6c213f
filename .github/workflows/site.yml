# Checked with actionlint, but never run on GitHub. First set the source of Pages to "GitHub Actions".
name: Download site

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: ashes export site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output/site
      - id: deployment
        uses: actions/deploy-pages@v4
