format: 1
lessonFile: /class/moon.md
step: 2
file: /class/moon.motion.yaml
onHomePage: false
experiment:
  format: 1
  lab: projectile
  time: 0.25
  figures: [stage, sweep, plot]
  sweep:
    parameter: flightTime
    from: 1/3
    to: 3
    count: 5
    result: v0
  plot:
    table: frames
    x: x
    y: y
  pins:
    - label: '月: "Moon"'
      settings:
        gravity: -1.62
        wallAt: none
        capture: none
  settings:
    solveFor: flightTime
    flightTime: 7/3
    apexHeight: 4.9
    launchSpeed: 12
    arc: low
    gravity: -9.8
    end: [10, 3, 4]
    start: [0, 0, 0]
    speedRate: 1
    showDrop: false
    showBody: true
    correctBody: false
    drag: 0
    wallAt: 5
    wallHeight: 3
    yaw: 25
    pitch: 22
    fps: 60
    fixedHz: 50
    duration: none
    timeScale: 1
    maxDelta: 1/3
    hitchAt: none
    hitchMs: 0
    jitter: 0
    seed: 1
    capture:
      name: game.csv
      frames: 4
      packed: |
        eJxbveAne8OSF8wNT2eVXz3wiR8AUAkJZw==
