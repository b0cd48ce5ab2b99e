project:
  output-dir: _docs

website:
  title: "copsurvtree"
  site-url: "/"
  description: "Survival trees, forests and dimension reduction that allow for dependent censoring"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
