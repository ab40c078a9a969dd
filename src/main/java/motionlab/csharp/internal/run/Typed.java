package motionlab.csharp.internal.run;

import motionlab.csharp.internal.types.Type;

/** A value that knows its C# type. The others are told apart by their Java class. */
public interface Typed {
    Type type();
}
