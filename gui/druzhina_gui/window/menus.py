"""Where each action stands in the menus. An empty key is a separator."""

from druzhina_gui.i18n import later

RECENT_CAMPAIGNS = 5


def _groups(*groups: str) -> tuple[str, ...]:
    return tuple(key for group in groups for key in ("", *group.split()))[1:]


MENUS = {
    later("File"): _groups(
        "new run_again examples archive delete",
        "new_campaign open_campaign " + " ".join(f"recent{index}" for index in range(RECENT_CAMPAIGNS)),
        "save_copy restore",
        "import paste undo_import export export_encounter export_bestiary",
        "print quit",
    ),
    later("Edit"): _groups(
        "undo redo reopen", "add add_party add_side to_bestiary remove note", "new_hero new_creature new_item rest"
    ),
    later("Fight"): _groups(
        "next ambush forecast balance",
        "attack series1 series2 series3 weapon attack_with",
        "damage heal effect check",
        "join flee pick_up give_turn",
        "reroll round",
        "retreat truce confirm_end end resume",
    ),
    later("Battle"): _groups(
        "armies battle_turn", "roll_one roll_all roll_armies conduct", "bodyguards", "end_battle fates"
    ),
    later("Results"): _groups("draw apply take_back"),
    later("View"): _groups(
        "tab_prep tab_fight tab_battle tab_results tab_forecast",
        "page_party page_bestiary page_items page_rules page_trash",
        "sidebar sheet tray hide_fallen players",
        "zoom_in zoom_out reset_view",
        "theme_dark theme_light",
        "language_ru language_en",
    ),
    later("Help"): _groups("palette help"),
}
ROW_MENU = _groups(
    "attack attack_with ambush damage heal effect check sheet",
    "join flee pick_up give_turn retreat bodyguards",
    "to_bestiary remove",
)
