project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml # needs no script, so formulas show offline too
    grid:
      body-width: 1000px
      sidebar-width: 230px
      margin-width: 170px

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
          - tutorials/first_analysis.ipynb
          - tutorials/dependent_censoring.ipynb
          - tutorials/sensitivity.ipynb
          - tutorials/forest.ipynb
          - tutorials/dimension_reduction.ipynb
          - tutorials/table1.ipynb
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
        contents:
          - copula/estimator.ipynb
          - copula/results.ipynb
          - copula/graphic.ipynb
          - copula/sensitivity.ipynb
          - copula/curves.ipynb
          - copula/verdict.ipynb
          - copula/rivals.ipynb
          - copula/dependence.ipynb
          - copula/choice.ipynb
          - copula/families.ipynb
          - copula/margins.ipynb
          - copula/likelihood.ipynb
          - copula/estimation.ipynb
          - copula/newton.ipynb
          - copula/timeline.ipynb
          - copula/condense.ipynb
          - copula/groups.ipynb
          - copula/lifetable.ipynb
          - copula/jets.ipynb
          - copula/normal.ipynb
      - section: Trees and forests
        contents:
          - tree/estimator.ipynb
          - tree/forest.ipynb
          - tree/fitting.ipynb
          - tree/settle.ipynb
          - tree/attribution.ipynb
          - tree/select.ipynb
          - tree/prune.ipynb
          - tree/intervals.ipynb
          - tree/nodes.ipynb
          - tree/recurrence.ipynb
          - tree/likelihood.ipynb
          - tree/task.ipynb
          - tree/bins.ipynb
          - tree/screen.ipynb
          - tree/splits.ipynb
          - tree/visit.ipynb
          - tree/grow.ipynb
          - tree/structure.ipynb
          - tree/rules.ipynb
          - tree/printing.ipynb
          - tree/base.ipynb
          - tree/ensemble.ipynb
          - tree/calibration.ipynb
          - tree/trends.ipynb
          - tree/inspection.ipynb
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
