package motionlab.csharp.internal.bind;

import motionlab.csharp.internal.run.Code;
import motionlab.csharp.internal.run.Frame;
import motionlab.csharp.internal.run.Local;
import motionlab.csharp.internal.run.Ref;

/** Where an assignment goes. */
@FunctionalInterface
interface Place {
    /** Works out the receiver and the indices, once. */
    Ref locate(Frame frame);

    /** A property is not one: it cannot be passed by reference, and a struct that it returns is a copy. */
    default boolean isVariable() {
        return true;
    }

    /** Tells the binder that something writes here. */
    default void noteWrite() {}

    default Code assign(Code value) {
        return f -> {
            Ref ref = locate(f);
            Object result = value.run(f);
            ref.set(result);
            return result;
        };
    }

    static Place of(Local local) {
        return new Place() {
            @Override
            public Ref locate(Frame frame) {
                return local.locate(frame);
            }

            @Override
            public Code assign(Code value) {
                return f -> {
                    Object result = value.run(f);
                    local.set(f, result);
                    return result;
                };
            }
        };
    }

    static Place of(Place place, boolean variable, Runnable onWrite) {
        return new Place() {
            @Override
            public Ref locate(Frame frame) {
                return place.locate(frame);
            }

            @Override
            public boolean isVariable() {
                return variable;
            }

            @Override
            public void noteWrite() {
                onWrite.run();
            }
        };
    }
}
