format: 1
language: ja
theme: dark
textScale: 1.5
reducedMotion: true
recent: [/class/moon.motion.yaml]
