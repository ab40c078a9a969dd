    {{Vector}} Velocity
    {
#if UNITY_6000_0_OR_NEWER
        get => body.linearVelocity;
        set => body.linearVelocity = value;
#else
        get => body.velocity;
        set => body.velocity = value;
#endif
    }
