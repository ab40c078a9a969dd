/** Parameters, their kinds of value, and the settings that hold one value for each. */
@NullMarked
package motionlab.setting;

import org.jspecify.annotations.NullMarked;
