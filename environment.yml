# From the checkout: conda env create -f environment.yml
name: rules-explorer
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - anywidget>=0.9.18,<0.12
  - babel>=2.16,<3
  - bokeh>=3.8,<4
  - ipykernel>=7.4,<8
  - ipywidgets>=8.1.5,<9
  - jupyter_client>=8.7,<9
  - jupyterlab>=4.3,<5
  - msgspec>=0.19,<1
  - nbformat>=5.10,<6
  - networkx>=3.4,<4
  - numpy>=1.26,<3
  - pandas>=2.2,<4
  - platformdirs>=4,<5
  - rapidfuzz>=3.10,<4
  - segno>=1.6,<2
  - snowballstemmer>=2.2,<4
  - tornado>=6.4,<7
  - tqdm>=4.66,<5
  - voila>=0.5.11,<0.6
  - nodejs
  - pip
  - pip:
      - htpy>=25.5,<27
      - resvg-py>=0.5,<0.6
      - .
