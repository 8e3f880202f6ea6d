content_resources = gnome.compile_resources(
  'cave-content',
  'content.gresource.xml',
  c_name: 'cave_content',
)
