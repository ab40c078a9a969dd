format: 1
lessons:
  - lesson: projectile
    seen: [1, 2]
    solved: [half-gravity, clear-the-wall]
