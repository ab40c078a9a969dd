# A Motion Lab experiment. It can be edited; a setting that is left out takes its default.
format: 1
lab: script
settings:
  source:
    Platformer.cs: "using UnityEngine;\n\npublic class Platformer : MonoBehaviour\n{\n    [Header(\"Running\")]\n\
      \    [Range(1f, 12f)] public float speed = 4f;\n\n    [Header(\"Jumping\")]\n    [Range(2f, 12f)] public float\
      \ jumpSpeed = 6f;\n    [Tooltip(\"How long an early press is kept, in seconds.\")]\n    [Range(0f, 0.3f)]\
      \ public float buffer = 0.1f;\n\n    public Transform groundCheck;\n    public LayerMask groundLayer;\n\n\
      \    Rigidbody2D body;\n    float way;\n    float sincePress = 99f;\n    bool grounded;\n\n    void Awake()\n\
      \    {\n        body = GetComponent<Rigidbody2D>();\n        body.interpolation =\n            RigidbodyInterpolation2D.Interpolate;\n\
      \    }\n\n    void Update()\n    {\n        way = Input.GetAxisRaw(\"Horizontal\");\n        if (Input.GetButtonDown(\"\
      Jump\")) sincePress = 0f;\n    }\n\n    void FixedUpdate()\n    {\n        grounded = Physics2D.OverlapCircle(\n\
      \            groundCheck.position, 0.1f, groundLayer);\n\n        Vector2 velocity = body.linearVelocity;\n\
      \        velocity.x = way * speed;\n        if (grounded && sincePress <= buffer)\n        {\n           \
      \ velocity.y = jumpSpeed;\n            sincePress = 99f;\n        }\n        body.linearVelocity = velocity;\n\
      \        sincePress += Time.fixedDeltaTime;\n    }\n}\n"
  fields:
    jumpSpeed: "8"
  keys:
    - [Space, 1, 1.2]
  fps: 60
  scene: floor
  wiring:
    groundLayer: everything
  wallAt: 4.95
  wallThickness: 0.1
  body: auto
  pivot: centre
  target: [10, 0, 0]
  targetSpeed: 0
  targetInterpolated: false
  compareFps: [30, 60, 144, 240]
  chart: ""
  duration: 5
  seed: 1
  fixedHz: 50
  timeScale: 1
  maxDelta: 1/3
  hitchAt: none
  hitchMs: 0
  jitter: 0
  capture: none
