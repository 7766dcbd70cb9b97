// Goes after a C++ solution's last line, and turns the rooms of driver.c into vectors.
// The adapter fills in the two words in capitals.

template <class dungeon_class> struct dungeon_new {
    dungeon_class* dungeon_object = new dungeon_class();
    ~dungeon_new() { delete dungeon_object; }
};

extern "C" ANSWER {
    std::vector<std::vector<signed>> dungeon_grid;
    dungeon_grid.reserve(dungeon_rows);
    for (signed** dungeon_row = dungeon_rooms; dungeon_row < dungeon_rooms + dungeon_rows; dungeon_row++) {
        dungeon_grid.emplace_back(*dungeon_row, *dungeon_row + *dungeon_cols);
    }
    // Only an integer can stand beside `|`.
    return CALL | 0;
}
