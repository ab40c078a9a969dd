# A Motion Lab hand-in. "motionlab report" reads a folder of them.
format: 1
learner: Learner Two
lesson: 'projectile: Week 3, throwing'
title: Week 3, throwing
saved: '2026-04-01T09:30:00Z'
exercises:
  - id: half-gravity
    ask: Gravity is halved. What happens to the apex?
    solved: true
    tries:
      - {verdict: wrong, answer: A. It doubles, mistake: A}
      - {verdict: right, answer: B. It halves}
  - id: launch-speed
    ask: The flight takes … s under … m/s². What is v₀?
    solved: false
    tries:
      - {verdict: wrong, answer: '-15', numbers: 'flightTime = 3, gravity = -10', mistake: 0.5 * gravity * flightTime}
      - {verdict: gaveUp, numbers: 'flightTime = 3, gravity = -10'}
  - id: why
    ask: Why is the Moon's arc so low?
    solved: true
    tries:
      - {verdict: written, answer: The throw is gentler.}
complete: true
