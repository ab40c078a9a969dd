/** A lab set up for study: settings, pinned runs, sweeps and custom plots. */
@NullMarked
package motionlab.experiment;

import org.jspecify.annotations.NullMarked;
