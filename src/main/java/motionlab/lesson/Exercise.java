package motionlab.lesson;

/** A block that counts towards progress. Its id is the same in every language. */
public sealed interface Exercise extends Block permits ChoiceQuestion, NumberQuestion, Challenge {
    String id();

    Scene scene();
}
