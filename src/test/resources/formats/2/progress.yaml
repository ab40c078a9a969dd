format: 2
learner: Learner Two
shelf: [/lessons/week 3]
lessons:
  - lesson: 'projectile: Week 3, throwing'
    learner: learnertwo
    seen: [1, 3, 2]
    solved: [why]
    tries:
      launch-speed:
        - {verdict: wrong, answer: '-15', numbers: 'flightTime = 3, gravity = -10', mistake: 0.5 * gravity * flightTime}
        - {verdict: gaveUp, numbers: 'flightTime = 3, gravity = -10'}
      why:
        - {verdict: written, answer: The throw is gentler.}
  - lesson: projectile
    learner: learnerone
    seen: [1]
    solved: []
    tries: {}
