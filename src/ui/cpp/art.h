#pragma once

// These functions draw art at exactly the size shown, so that Qt Quick's renderers only have to copy pixels.

#include <QtGui/QImage>

class QQmlImageProviderBase;

// The provider serves these addresses under image://art/, where a path that starts with "own:" is the player's:
//   icon/RRGGBB/NAME      an icon in one colour
//   tile/BODY/FACE/SET    a whole tile. BODY may be followed by covers, as in body+back-coral+ice
//   map/ROWS              a map in miniature, from its rows joined by dashes
//   plain/PATH            a built-in drawing. An Image that read the file itself would load every image plugin
//   cover/PATH            a picture that fills the size, cropped
//   whole/PATH            a picture of the player's that fits within the size
QQmlImageProviderBase* newArtProvider();
// drawArt draws the art whose address under image://art/ is `id`. Any thread may call it.
QImage drawArt(const QString& id, QSize size);

void setOwnPicturesFolder(const QString& folder);
// holdPreview serves a PNG from memory as if it were the player's file `folder`/`name`, until releasePreviews is called
// for that folder. Any thread may call either.
void holdPreview(const QString& folder, const QString& name, const QByteArray& png);
void releasePreviews(const QString& folder);
QByteArray defaultFaceSvg(int face);
QImage applicationIcon();
