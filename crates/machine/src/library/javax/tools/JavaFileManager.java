package javax.tools;

import java.io.Closeable;
import java.io.Flushable;

public interface JavaFileManager extends Closeable, Flushable {}
