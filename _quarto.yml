project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml # needs no script, so formulas show offline too
    grid:
      body-width: 900px

website:
  navbar:
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - section: Tutorials
        contents:
          - auto: tutorials/*.ipynb
      - section: How to
        contents:
          - reading-tables.ipynb
          - exploring.ipynb
          - cli.ipynb
      - benchmarks.qmd
      - limits.ipynb
      - section: Data
        contents: data/*
      - section: One group
        contents: copula/*
      - section: Trees and forests
        contents: tree/*
      - section: Dimension reduction
        contents: reduction/*
      - section: Evaluation
        contents: evaluation/*
      - section: Saved models
        contents: storage/*
      - section: Figures and explorer
        contents: view/*
      - compiled.ipynb
      - progress.ipynb
      - garbage.ipynb

metadata-files: [nbdev.yml]
