package motionlab.csharp.internal.syntax;

public record SourceFile(String name, String text) {}
