/** Reads measured motion from the tables that lab software and spreadsheets save. */
@NullMarked
package motionlab.files.internal.measurement;

import org.jspecify.annotations.NullMarked;
