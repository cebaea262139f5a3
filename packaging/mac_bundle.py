"""What Druzhina.app tells macOS about itself."""

from versions import numbers_of

IDENTIFIER = "app.druzhina.Druzhina"
_CAMPAIGN = "app.druzhina.campaign"


def info_plist(version: str) -> dict[str, object]:
    return {
        "CFBundleShortVersionString": numbers_of(version),
        "CFBundleVersion": numbers_of(version),
        "LSMinimumSystemVersion": "14.0",
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        # Without these, macOS tells the app that the system is in English, and its file dialogs are English too.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": ["en", "ru"],
        "CFBundleAllowMixedLocalizations": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Druzhina campaign",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "icon.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_CAMPAIGN],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _CAMPAIGN,
                "UTTypeDescription": "Druzhina campaign",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["druzhina"]},
            }
        ],
    }
