/** Tools that work in every lab: the table, the code, sweeps and custom plots. */
@NullMarked
package motionlab.ui.tools;

import org.jspecify.annotations.NullMarked;
