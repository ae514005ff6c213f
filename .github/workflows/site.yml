# Never run on GitHub. First set the source of Pages to "GitHub Actions".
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
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: ashes export site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site
      - id: deployment
        uses: actions/deploy-pages@v5
