/** YAML values to and from text. */
@NullMarked
package motionlab.files.internal.yaml;

import org.jspecify.annotations.NullMarked;
