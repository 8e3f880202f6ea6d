sound_resources = gnome.compile_resources('cave-sound', 'sound.gresource.xml', c_name: 'cave_sound')
