menagerie_image(dispatch menagerie_core dispatch.cpp)
