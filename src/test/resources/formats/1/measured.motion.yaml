# A Motion Lab experiment. It can be edited; a setting that is left out takes its default.
format: 1
lab: cannon
settings:
  measured:
    name: simulated
    columns: t (s), x (m), y (m)
    kind: position
    points: 34
    packed: |
      eJwt0H0s1HEcB3BX504PEm7SlhmJ3FLalcpW799tTixKpTYtPclFI0xcWczUcGVas10cKStTHnqw1PUwTdLlcuuskHSlHDqd3J1z
      9ytJ3a/v65/vvg+f93v7Ojj8hxpXBu6R9VGFnRxtZN+xh4FOcq7W2n1CN7l/K2Cgh7zrkzDQT94PPLF7Ci2ZGyS9X8j8V18GhkiO
      LoyBYZI3ImZglOR+K7aTQk/yx+rtGvCd9Bi67NQYJ30/GBMwkl4jmTeRfhPJKfa+qsulM6CsGmp4qMhHb1DXkZ52OQbZUVc+PR+B
      blmAKdKzAvqTFr3ydQbGhU1uTpuMMOYX9ay/7QKzR7bMeXc3Jo9VmoXppbDcaUnzzy6CleOTw4lfDquOJUirmA+b5OjluyvLYJtK
      3r89SAO69GV1wXUu6Kw1XGn3BOjmgy2GzsWg+0PPVTimgD7csUTGAmy01FXR+AY2d76kjv0F1muaVYkxWzD14MRrrrsAlm2FqqZX
      XjAPjq1dH3YKpmZbe25KCCZods7n+AQY5rFK+RMSjH5LDo3R+GNIUoI+hRDa4UYl52cZ3l2o/KwIf4w2L3bt9ywF9mnKIg5tXYvW
      gJ0vVN4JUNvurTlz+iJ6+dOCde1XoW0RiTQZnvhaVakZlu3CCD9BJv4VCb18gyFJFYfx4O0DbSE8GG8fUMsDj8MsmhQ3FVyCxaNI
      w7N8hNW36+HqqKB//5AUYW51xc9nrJKZtwZMl7sp85amYSZRscDxqRNmV6T/cYj1oBwS4yJLesUUK43vIzu4mZqTyoqOkGZSc6My
      b6aGnqXYOwZmn/ncoByFebxsQS3FcYmu3Wj0pziTndbE4CmK+6FQR+/1o5xaz5eb3t+i5j3+XUfvqaHm1+8LLPaTUgtk7+LGXgZT
      C/ffv1PIElHOWdWxIdVh1KLw57HHeKq/huiAtg==
  angle: 45
  speed: 14
  height: 0
  gravity: -9.8
  air: none
  airDrag: 0
  mass: 1
  target: none
  targetX: 16
  targetY: 0
  targetRadius: 0.5
  showVelocity: true
  showForces: false
  showDrop: false
  shots: []
  measuredFrom: none
  measuredTo: none
  showFit: true
  originX: none
  originY: none
  measuredY: auto
  fps: 60
  fixedHz: 50
  duration: none
  timeScale: 1
  maxDelta: 1/3
  hitchAt: none
  hitchMs: 0
  jitter: 0
  seed: 1
  capture: none
