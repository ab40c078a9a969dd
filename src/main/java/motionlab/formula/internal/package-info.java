/** TeX as text: what is done to a formula before it is typeset or spoken. */
@NullMarked
package motionlab.formula.internal;

import org.jspecify.annotations.NullMarked;
