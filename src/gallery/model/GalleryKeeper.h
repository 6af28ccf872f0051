#pragma once

#include "common/files/Recovery.h"
#include "gallery/model/Gallery.h"

namespace wythoff::gallery {

/// Keeps the gallery's game and lesson over a restart or a crash.
class GalleryKeeper : public Recovery {
    Q_OBJECT

public:
    GalleryKeeper(Gallery& gallery, const QString& path);

    /// Nothing is written for those who never open the gallery.
    bool hasChanges() const { return m_hasChanges; }
    /// Whether the gallery was in front when the restored state was written.
    bool wasInFront() const { return m_wasInFront; }

protected:
    void load(const QString& path) override;
    std::function<Copy()> capture() const override;

private:
    Gallery& m_gallery;
    bool m_hasChanges = false;
    bool m_wasInFront = false;
};

} // namespace wythoff::gallery
