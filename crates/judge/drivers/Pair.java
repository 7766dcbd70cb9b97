// The pair that LeetCode supplies. JavaFX is no longer part of the JDK.

package javafx.util;

import java.util.AbstractMap;

public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // The inherited hash is `key ^ value`, which is the same for far too many rooms.
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
