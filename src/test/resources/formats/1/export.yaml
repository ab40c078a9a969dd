format: 1
figures: [velocity, stage]
width: 1417
height: 945
dpi: 300
theme: print
transparent: false
textScale: 1.2
title: '問 3: <b>'
caption: false
legend: true
cursor: false
plain: true
highlights: [v0]
zoom:
  velocity: [0.5, 1.5, -12, 12]
markup:
  stage:
    xRange: [-1, 12.5]
    labels:
      - name: v₀
        shift: [-60, 25]
    notes:
      - at: [5, 4.9]
        shift: [70, -45]
        text: Slowest here
fileType: png
