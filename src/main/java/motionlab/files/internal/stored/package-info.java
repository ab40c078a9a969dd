/** The versioned YAML files that the app writes. */
@NullMarked
package motionlab.files.internal.stored;

import org.jspecify.annotations.NullMarked;
