/** Real PhysX and Box2D behind one interface, set as Unity sets them. Start at {@link motionlab.engine.internal.Engine}. */
@NullMarked
package motionlab.engine.internal;

import org.jspecify.annotations.NullMarked;
