domain: custom_emoji
summary: A group's own emoji
actions:
  - name: list
    graphql: CustomEmojiList
    data: group.customEmoji
    summary: List a group's custom emoji
    keywords: team emojis, emoticons, available custom reactions
    tool: gitlab_list_custom_emoji
    list: emoji
  - name: create
    graphql: CustomEmojiCreate
    data: createCustomEmoji.customEmoji
    summary: Add a custom emoji to a group from an image URL
    keywords: new emoji, upload emoticon, team gif, party parrot
    tool: gitlab_create_custom_emoji
    wrap: emoji
    params:
      name: {note: Without colons, example: party_parrot}
      url: {note: The address of the image, example: 'https://example.com/parrot.gif'}
  - name: delete
    graphql: CustomEmojiDelete
    data: destroyCustomEmoji
    summary: Delete a custom emoji from its group
    keywords: remove team emoji, drop emoticon, erase custom emoji
    tool: gitlab_delete_custom_emoji
    destructive: true
