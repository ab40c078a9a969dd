package motionlab.labs.tunnelling;

/** How physics looks for a collision. */
enum Detection {
    /** Only where each step ends. */
    DISCRETE,
    /** Along the whole way from one step to the next. */
    CONTINUOUS
}
