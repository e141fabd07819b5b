foreach(source IN ITEMS best_scores profile games/pet/history kept/album_file kept/stored_pet
                        race/daily race/race_texts storage/preferences storage/sealed_text viewer/opened)
  target_sources(stored_texts PRIVATE ../../../app/${source}.cpp)
endforeach()
